import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';

// Without `jitless`, zod probes for `eval`, which the content security policy reports as a violation.
z.config({ ...en(), jitless: true });

export { z };
