import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya/700.css';
import './theme.css';
import './elements.css';
import './layout.css';
import './stats.css';
