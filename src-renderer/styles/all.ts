import './theme.css';
import './elements.css';
import './layout.css';
import './stats.css';
