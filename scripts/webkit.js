import { succeeds } from './run.js';

/** Debian's WebKit with its WebDriver, and a screen for it to draw on. */
export const WEBKIT_PACKAGES = 'webkit2gtk-driver xvfb';

export const NO_WEBKIT = `The test in WebKit is skipped. It needs Linux, with Debian's packages ${WEBKIT_PACKAGES}.`;

export const hasWebKit = () => succeeds('command -v WebKitWebDriver && command -v Xvfb');
