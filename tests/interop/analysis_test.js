// brown-sparring's analysis, through Sabaki's controller library, a line at a time.

const assert = require('node:assert/strict')
const {ControllerStateTracker} = require('@sabaki/gtp')
const {SPARRING, ask, launch, stonesOf, test} = require('./suite')

const ENTRY = /^move (\S+) visits (\d+) winrate (\d+) order \d+ pv ((?:(?:[A-T]\d+|pass) ?)+)$/

async function attach(player) {
  const tracker = new ControllerStateTracker(launch(SPARRING, '--player', player, '--seed', '1'))
  await tracker.sync({komi: 7.5, boardsize: [9, 9], history: [{name: 'play', args: ['B', 'E5']}]})
  return tracker
}

// Resolves to the lines that a subscriber is given, and the entries of the one that has them.
async function analyse({controller}, name) {
  const lines = []
  await controller.sendCommand({name, args: ['W', '50']}, ({line}) => lines.push(line))
  const info = lines.filter(line => line.startsWith('info '))
  assert.equal(info.length, 1)
  const entries = info[0].split(/ ?info /).slice(1).map(text => {
    assert.match(text, ENTRY)
    const [, move, visits, winrate, pv] = ENTRY.exec(text)
    return {move, visits: +visits, winrate: +winrate, pv: pv.split(' ')}
  })
  return {lines, entries}
}

test('lz-analyze gives win rates and variations, best first, and plays nothing', async () => {
  const engine = await attach('tree:playouts=3000')
  const {entries} = await analyse(engine, 'lz-analyze')
  assert.ok(entries.length > 1 && entries[0].pv.length > 1)
  assert.ok(entries[0].winrate > 3000 && entries[0].winrate < 7000)
  entries.forEach((entry, i) => {
    assert.equal(entry.pv[0], entry.move)
    assert.ok(entry.winrate <= 10000 && entry.visits <= entries[Math.max(i - 1, 0)].visits)
  })
  assert.deepEqual(stonesOf(await ask(engine.controller, 'showboard')), {black: ['E5'], white: []})
})

test('lz-genmove_analyze plays its best move, and the state tracker follows', async () => {
  const engine = await attach('tree:playouts=3000')
  const {lines, entries} = await analyse(engine, 'lz-genmove_analyze')
  const {move} = entries[0]
  assert.ok(lines.includes(`play ${move}`))
  assert.deepEqual(stonesOf(await ask(engine.controller, 'showboard')).white, [move])
  assert.deepEqual(engine.state.history.at(-1), {name: 'play', args: ['W', move]})
})

test('a player without win rates does not list the commands', async () => {
  const engine = await attach('crawler')
  assert.equal(await engine.knowsCommand('lz-analyze'), false)
  assert.equal(await engine.knowsCommand('lz-genmove_analyze'), false)
})
