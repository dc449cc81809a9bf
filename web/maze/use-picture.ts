import { useEffect, useState } from 'preact/hooks';
import { inspectFile } from '../../src/index.ts';

/** Decoded as the server does it, which chooses what lies behind transparency. A JPEG has none, and a browser is much faster at it. */
async function decode(file: Uint8Array): Promise<ImageBitmap> {
  const found = inspectFile(file);
  if (found.kind !== 'picture' || found.type === 'JPEG') return createImageBitmap(new Blob([file as BlobPart]));
  const { rows, cols, rgba } = found.toPixels();
  return createImageBitmap(new ImageData(new Uint8ClampedArray(rgba), cols, rows));
}

/** Undefined until this very file is decoded. The server says what is wrong with one that can't be. */
export function usePicture(file: Uint8Array | undefined): ImageBitmap | undefined {
  const [decoded, setDecoded] = useState<{ file: Uint8Array; picture: ImageBitmap }>();
  useEffect(() => {
    let isWanted = true;
    if (file)
      decode(file).then(
        (picture) => isWanted && setDecoded({ file, picture }),
        () => {},
      );
    return () => {
      isWanted = false;
    };
  }, [file]);
  return decoded?.file === file ? decoded?.picture : undefined;
}
