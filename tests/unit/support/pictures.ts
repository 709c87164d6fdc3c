const block = (marker, length) =>
  Buffer.concat([Buffer.from([0xff, marker, length >> 8, length & 255]), Buffer.alloc(length - 2)]);

/** The outline of a JPEG, in base 64: enough for the service, which never decodes one. */
export function tinyJpeg(mark = 'a', { exif = 0 } = {}) {
  const blocks = [block(0xe0, 16), ...(exif ? [block(0xe1, exif)] : []), block(0xda, 12)];
  return Buffer.concat([Buffer.from([0xff, 0xd8]), ...blocks, Buffer.from(mark), Buffer.from([0xff, 0xd9])]).toString(
    'base64',
  );
}
