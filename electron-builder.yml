appId: org.musterroll.app
artifactName: muster-roll-${version}-${os}-${arch}.${ext}
publish: null
npmRebuild: false

# A deb must name a home page, and the project has none.
extraMetadata:
  homepage: https://muster-roll.invalid

directories:
  # The default is dist, which would then be left out of the archive.
  output: release
  buildResources: build

files:
  - LICENSE
  - dist/electron/**
  - dist/home/**
  - dist/phone/**
  - dist/preload/**
  - dist/renderer/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, and Apple Silicon runs nothing unsigned.
  resetAdHocDarwinSignature: true

win:
  icon: icon.svg
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: muster-roll-${version}-setup.${ext}
portable:
  artifactName: muster-roll-${version}-portable.${ext}
  # A folder for each launch; otherwise a second double-click wipes the running copy's files.
  unpackDirName: true

mac:
  icon: icon.svg
  category: public.app-category.board-games
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Players’ phones on this Wi-Fi can enter their own battles, once you admit them.
  target:
    - { target: dmg, arch: [arm64, x64] }

linux:
  icon: icon.svg
  category: Game
  maintainer: The Muster Roll project
  syncDesktopName: true
  target: [deb, AppImage]
