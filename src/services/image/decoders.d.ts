// The parts of the decoders that are used. Their own types are missing, or would bring Node's into the library.

// The package's own entry also loads its encoder, which needs Node's Buffer.
declare module 'jpeg-js/lib/decoder.js' {
  interface Options {
    useTArray: true;
    tolerantDecoding: boolean;
    colorTransform: boolean | undefined;
    maxResolutionInMP: number;
  }
  export default function decode(file: Uint8Array, options: Options): { data: Uint8Array };
}

declare module 'bmp-ts' {
  export function decode(file: Uint8Array, options: { toRGBA: true; maxResolutionInMP: number }): { data: Uint8Array };
}

declare module 'omggif' {
  export interface Frame {
    x: number;
    y: number;
    width: number;
    height: number;
    palette_offset: number | null;
    data_offset: number;
    data_length: number;
  }
  export class GifReader {
    constructor(file: Uint8Array);
    width: number;
    height: number;
    frameInfo(index: number): Frame;
    decodeAndBlitFrameRGBA(index: number, rgba: Uint8Array): void;
  }
}
