import jsQR from 'jsqr';

/** Reads a QR code from its pixels on the screen, as a phone's camera would. */
export async function readQr(locator) {
  const png = [...(await locator.screenshot())];
  const { pixels, side } = await locator.page().evaluate(async (bytes) => {
    const side = 240;
    const canvas = new OffscreenCanvas(side, side).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, side, side);
    return { side, pixels: canvas.getImageData(0, 0, side, side).data };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}
