import sharp from 'sharp';
import request from 'supertest';

/** Uploads a plain picture to an inspection item, and gives its id. */
export async function addPhoto({ url, token }, itemId) {
  const create = { width: 400, height: 300, channels: 3 as const, background: 'slategray' };
  const { body } = await request(url)
    .post(`/files/inspection-items/${itemId}/photos`)
    .auth(token, { type: 'bearer' })
    .type('image/jpeg')
    .send(await sharp({ create }).jpeg().toBuffer())
    .expect(201);
  return body.id;
}
