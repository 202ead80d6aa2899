// The worker's end of the pipes.
"use strict";

const MARKER = Buffer.from("\0layerpf", "latin1");
const PREFIX = MARKER.length + 8;

/** @returns {AsyncGenerator<{header: any, payload: Buffer}>} each request, until the harness closes the pipe */
async function* receive() {
  let buffer = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    buffer = Buffer.concat([buffer, chunk]);
    while (buffer.length >= PREFIX) {
      const headerEnd = PREFIX + buffer.readUInt32LE(MARKER.length);
      const end = headerEnd + buffer.readUInt32LE(MARKER.length + 4);
      if (buffer.length < end) break;
      yield {
        header: JSON.parse(buffer.toString("utf8", PREFIX, headerEnd)),
        payload: buffer.subarray(headerEnd, end),
      };
      buffer = buffer.subarray(end);
    }
  }
}

/**
 * One write, so that nothing the framework prints can land inside a frame.
 * @param {object} header
 * @param {Buffer} payload
 */
function send(header, payload) {
  const text = Buffer.from(JSON.stringify(header));
  const lengths = Buffer.alloc(8);
  lengths.writeUInt32LE(text.length, 0);
  lengths.writeUInt32LE(payload.length, 4);
  process.stdout.write(Buffer.concat([MARKER, lengths, text, payload]));
}

module.exports = { receive, send };
