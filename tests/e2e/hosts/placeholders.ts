import { NtExecutable, NtExecutableResource, Resource } from 'resedit';

// electron-builder needs little of Electron's binary, so these few files let it pack for each system offline.

/** The marker that fuses follow, the wire's version and its length. */
export const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';
const DEFAULT_FUSES = `${FUSE_WIRE}101100011`;

/** A Windows program with no code: only the version resource that electron-builder edits, and the fuses. */
function windowsProgram(): Buffer {
  const program = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(program);
  const version = Resource.VersionInfo.createEmpty();
  version.lang = 1033;
  version.setStringValues({ lang: 1033, codepage: 1200 }, { ProductName: 'Electron' });
  version.outputToResourceEntries(resources.entries);
  resources.replaceResourceEntryFromString('FUSES', 1, 1033, DEFAULT_FUSES);
  resources.outputResource(program);
  return Buffer.from(program.generate());
}

const PLIST = '<plist version="1.0"><dict><key>CFBundleName</key><string>Electron</string></dict></plist>';

export const PLACEHOLDERS: Record<string, Record<string, string | Buffer>> = {
  linux: { electron: DEFAULT_FUSES, 'resources/placeholder': '' },
  win: { 'electron.exe': windowsProgram(), 'resources/placeholder': '' },
  mac: {
    'Electron.app/Contents/Info.plist': PLIST,
    'Electron.app/Contents/MacOS/Electron': '',
    'Electron.app/Contents/Resources/placeholder': '',
    'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/Info.plist': PLIST,
    'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper': '',
    'Electron.app/Contents/Frameworks/Electron Framework.framework/Electron Framework': DEFAULT_FUSES,
  },
};
