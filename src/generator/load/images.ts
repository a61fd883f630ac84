import { imageSize } from 'image-size';
import { isImageName } from '../gate/names.ts';

export interface ImageSize {
  width?: number;
  height?: number;
}

/** Gives nothing for a file that is no image. An SVG may be one and have no size. */
export function sizeOfImage(file: string, bytes: Buffer): ImageSize | undefined {
  if (!isImageName(file)) return undefined;
  try {
    const { width, height, orientation = 1 } = imageSize(bytes);
    // EXIF orientations from 5 turn the picture on its side.
    return orientation >= 5 ? { width: height, height: width } : { width, height };
  } catch {
    return /\.svg$/i.test(file) && bytes.includes('<svg') ? {} : undefined;
  }
}
