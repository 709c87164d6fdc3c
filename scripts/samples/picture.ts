export const PICTURE_SIZE = { width: 16, height: 16 };

const segment = (marker: number, body: number[]): number[] => [0xff, marker, 0, body.length + 2, ...body];

/** A Huffman table whose one code, a zero bit, means "no change" for brightness and "no more" for detail. */
const onlyZero = (table: number): number[] => segment(0xc4, [table, 1, ...Array<number>(15).fill(0), 0]);

/** A whole JPEG of a grey square, in base 64. Its four blocks take two zero bits each. `quantum` alters only its bytes. */
export const greySquare = (quantum: number): string =>
  Buffer.from([
    ...[0xff, 0xd8],
    ...segment(0xdb, [0, ...Array<number>(64).fill(quantum)]),
    ...segment(0xc0, [8, 0, PICTURE_SIZE.height, 0, PICTURE_SIZE.width, 1, 1, 0x11, 0]),
    ...onlyZero(0x00),
    ...onlyZero(0x10),
    ...segment(0xda, [1, 1, 0, 0, 63, 0]),
    0,
    ...[0xff, 0xd9],
  ]).toString('base64');

export const GREY_SQUARE = greySquare(1);
