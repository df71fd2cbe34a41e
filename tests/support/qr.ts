import jsQR from 'jsqr';
import { expect } from 'vitest';

/** Reads a QR code from its pixels on the screen, as a phone's camera would, and checks its quiet zone. */
export async function readQr(locator) {
  const png = [...(await locator.screenshot())];
  const { pixels, side } = await locator.page().evaluate(async (bytes) => {
    const side = 240;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext(
      '2d',
    );
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, side, side);
    return { side, pixels: canvas.getImageData(0, 0, side, side).data };
  }, png);
  const { data, version, location } = jsQR(Uint8ClampedArray.from(pixels), side, side);
  const module = (location.topRightCorner.x - location.topLeftCorner.x) / (17 + 4 * version);
  expect(Math.round(location.topLeftCorner.x / module), 'modules of quiet zone').toBeGreaterThanOrEqual(4);
  return data;
}
