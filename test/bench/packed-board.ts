/**
 * B3/S23 in good plain JavaScript: 32 cells a word, bit-sliced adders, and no allocation while
 * stepping. It is the benchmark's rung between the reference and WebAssembly, and runs only a torus.
 */
export class PackedBoard {
  constructor(width, height, cross) {
    Object.assign(this, { width, height, cross });
    // A row has a ghost word at each end, and the plane two ghost rows.
    this.words = Math.ceil(width / 32);
    this.stride = this.words + 2;
    [this.cells, this.next, this.open] = [0, 1, 2].map(() => new Int32Array(this.stride * (height + 4)));
  }

  write(cells) {
    this.cells.fill(0);
    this.open.fill(0);
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, index++) {
        const word = (y + 2) * this.stride + 1 + (x >> 5);
        this.cells[word] |= Number(cells[index] === 1) << x;
        this.open[word] |= Number(cells[index] !== -1) << x;
      }
    }
  }

  read() {
    const cells = new Int8Array(this.width * this.height);
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, index++) {
        const word = (y + 2) * this.stride + 1 + (x >> 5);
        cells[index] = ((this.cells[word] >> x) & 1) - ((~this.open[word] >> x) & 1);
      }
    }
    return cells;
  }

  step(generations) {
    const stepRow = this.cross ? crossRow : mooreRow;
    for (let done = 0; done < generations; done++) {
      this.wrap();
      for (let y = 2; y < this.height + 2; y++)
        stepRow(this.cells, this.next, this.open, y * this.stride + 1, this.words, this.stride);
      [this.cells, this.next] = [this.next, this.cells];
    }
  }

  wrap() {
    const { cells, stride, words, height } = this;
    const used = this.width & 31;
    for (let first = 2 * stride + 1; first < (height + 2) * stride; first += stride) {
      const last = first + words - 1;
      const start = cells[first];
      cells[first - 1] = used ? (cells[last] << -used) | (cells[last - 1] >>> used) : cells[last];
      cells[last + 1] = used ? start >>> -used : start;
      if (used) cells[last] = (cells[last] & ~(-1 << used)) | (start << used);
    }
    cells.copyWithin(0, height * stride, (height + 2) * stride);
    cells.copyWithin((height + 2) * stride, 2 * stride, 4 * stride);
  }
}

function mooreRow(cells, next, open, first, words, stride) {
  let pair = cells[first - 1 - stride] ^ cells[first - 1 + stride];
  let westOnes = pair ^ cells[first - 1];
  let westTwos = (cells[first - 1 - stride] & cells[first - 1 + stride]) | (pair & cells[first - 1]);
  let alive = cells[first];
  pair = cells[first - stride] ^ cells[first + stride];
  let both = cells[first - stride] & cells[first + stride];
  for (let at = first; at < first + words; at++) {
    const ones = pair ^ alive;
    const twos = both | (pair & alive);
    const up = cells[at + 1 - stride];
    const down = cells[at + 1 + stride];
    const east = cells[at + 1];
    const leftOnes = (ones << 1) | (westOnes >>> 31);
    const leftTwos = (twos << 1) | (westTwos >>> 31);
    const rightOnes = (ones >>> 1) | ((up ^ down ^ east) << 31);
    const rightTwos = (twos >>> 1) | (((up & down) | ((up ^ down) & east)) << 31);
    const carry = (leftOnes & rightOnes) | ((leftOnes ^ rightOnes) & pair);
    const oneCarry = (leftTwos ^ rightTwos ^ both ^ carry) & ((leftTwos | rightTwos) ^ (both | carry));
    next[at] = oneCarry & ((leftOnes ^ rightOnes ^ pair) | alive) & open[at];
    westOnes = ones;
    westTwos = twos;
    alive = east;
    pair = up ^ down;
    both = up & down;
  }
}

function crossRow(cells, next, open, first, words, stride) {
  let west = cells[first - 1];
  let alive = cells[first];
  for (let at = first; at < first + words; at++) {
    const east = cells[at + 1];
    const left = (alive << 1) | (west >>> 31);
    const farLeft = (alive << 2) | (west >>> 30);
    const right = (alive >>> 1) | (east << 31);
    const farRight = (alive >>> 2) | (east << 30);
    const up = cells[at - stride];
    const farUp = cells[at - 2 * stride];
    const down = cells[at + stride];
    const farDown = cells[at + 2 * stride];
    const ofThree = left ^ farLeft ^ right;
    const ofFive = farRight ^ up ^ ofThree;
    const ofSeven = farUp ^ down ^ ofFive;
    const a = (left & farLeft) | ((left ^ farLeft) & right);
    const b = (farRight & up) | ((farRight ^ up) & ofThree);
    const c = (farUp & down) | ((farUp ^ down) & ofFive);
    const d = ofSeven & farDown;
    next[at] = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d)) & ((ofSeven ^ farDown) | alive) & open[at];
    west = alive;
    alive = east;
  }
}
