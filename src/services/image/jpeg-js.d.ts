// The package's own entry also loads its encoder, which needs Node's Buffer.
declare module 'jpeg-js/lib/decoder.js' {
  interface Options {
    useTArray: true;
    tolerantDecoding: boolean;
    maxResolutionInMP: number;
  }
  export default function decode(file: Uint8Array, options: Options): { data: Uint8Array };
}
