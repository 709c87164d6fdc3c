import { execFileSync } from 'node:child_process';

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' }).trim();

const ASK: Record<string, (pid: number) => boolean> = {
  // A hidden window is nobody's main window.
  win32: (pid) => Number(run('powershell', '-NoProfile', '-Command', `(Get-Process -Id ${pid}).MainWindowHandle`)) > 0,

  darwin(pid) {
    const script = `ObjC.import('CoreGraphics');
      const showing = $.CGWindowListCopyWindowInfo($.kCGWindowListOptionOnScreenOnly, 0);
      JSON.stringify(ObjC.deepUnwrap(ObjC.castRefToObject(showing)));`;
    const windows = JSON.parse(run('osascript', '-l', 'JavaScript', '-e', script));
    return windows.some((window) => window.kCGWindowOwnerPID === pid && window.kCGWindowLayer === 0);
  },

  linux(pid) {
    const ids = run('xwininfo', '-root', '-tree').match(/(?<=^ +)0x[\da-f]+/gm) ?? [];
    const isOwn = (id: string) => run('xprop', '-id', id, '_NET_WM_PID').endsWith(`= ${pid}`);
    return ids.some((id) => isOwn(id) && run('xwininfo', '-id', id).includes('IsViewable'));
  },
};

/** Whether a process has a window on the screen. The system is asked, since a page in a hidden window calls itself visible. */
export const isOnScreen = (pid: number): boolean => ASK[process.platform](pid);
