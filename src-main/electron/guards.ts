import { app, type Session, type WebContents } from 'electron';
import { isOurs } from './scheme.ts';

/** The one permission that the page needs, for its Copy buttons. */
const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** Keeps every page within the app and off the network. Must run before `ready`, to see the first session being made. */
export function installGuards(): void {
  app.on('session-created', (session) => guardSession(session));
  app.on('web-contents-created', (_event, contents) => guardContents(contents));
}

function guardSession(session: Session): void {
  // Only an empty list stops the dictionary's download, and Electron refills the list at every launch.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  const urls = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);
  session.webRequest.onBeforeRequest({ urls }, (_request, answer) => answer({ cancel: true }));
}

function guardContents(contents: WebContents): void {
  // `location.reload()` counts as navigating, so the app's own address is let through.
  contents.on('will-navigate', (event) => {
    if (!isOurs(event.url)) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
