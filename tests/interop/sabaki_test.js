// Drives brown with Sabaki's own controller library, as Sabaki does: through its state tracker.

const assert = require('node:assert/strict')
const {ControllerStateTracker} = require('@sabaki/gtp')
const {BROWN, ask, launch, stonesOf, test} = require('./suite')

const play = (colour, vertex) => ({name: 'play', args: [colour, vertex]})
const alternate = vertices => vertices.map((vertex, i) => play('BW'[i % 2], vertex))
const stones = async ({controller}) => stonesOf(await ask(controller, 'showboard'))

// The tracker hides a failed undo by replaying the game, so `sent` and `refused` keep the record.
function attach(seed) {
  const tracker = new ControllerStateTracker(launch(BROWN, String(seed)))
  tracker.sent = []
  tracker.refused = []
  tracker.controller.on('response-received', ({command, response}) => {
    tracker.sent.push(command.name)
    if (response.error) tracker.refused.push(command.name)
  })
  return tracker
}

async function playGame(players, size, history) {
  for (let turn = history.length, passes = 0; passes < 2; turn++) {
    const [colour, player] = ['BW'[turn % 2], players[turn % 2]]
    await player.sync({komi: 6.5, boardsize: [size, size], history})
    const {content} = await player.queueCommand({name: 'genmove', args: [colour]})
    assert.match(content, /^([A-Z]\d+|PASS)$/)
    assert.ok(turn < 10 * size * size, 'the game does not end')
    history.push(play(colour, content))
    passes = content === 'PASS' ? passes + 1 : 0
  }
  await Promise.all(players.map(player => player.sync({history})))
}

for (const [size, handicap] of [[9], [13], [19], [25], [9, ['C3', 'G7', 'C7', 'G3']]]) {
  const kind = handicap ? 'handicap' : 'even'
  test(`two engines agree on a whole ${size}x${size} ${kind} game`, async () => {
    const players = [attach(1), attach(2)]
    const history = handicap ? [{name: 'set_free_handicap', args: handicap}] : []
    await playGame(players, size, history)
    assert.ok(history.length > (size * size) / 2)
    assert.deepEqual(await stones(players[0]), await stones(players[1]))
    const scores = await Promise.all(players.map(player => ask(player.controller, 'final_score')))
    assert.match(scores[0], /^[BW]\+\d+\.5$/)
    assert.equal(scores[0], scores[1])
    assert.deepEqual(players.flatMap(player => player.refused), [])
  })
}

test('a change of size clears the board and keeps the komi sent before it', async () => {
  const engine = attach(1)
  for (const [size, corner] of [[19, 'T19'], [9, 'J9'], [25, 'Z25'], [2, 'B2']]) {
    await engine.sync({komi: 7.5, boardsize: [size, size], history: []})
    assert.equal(await ask(engine.controller, 'final_score'), 'W+7.5')
    await engine.sync({history: [play('B', corner)]})
    assert.deepEqual(await stones(engine), {black: [corner], white: []})
  }
  assert.equal(engine.sent.filter(name => name === 'komi').length, 1)
})

test('a refused size leaves the game as it was', async () => {
  const engine = attach(1)
  await engine.sync({boardsize: [9, 9], history: [play('B', 'J9')]})
  await assert.rejects(engine.sync({boardsize: [9, 13]}), /not supported/)
  await assert.rejects(engine.sync({boardsize: [26, 26]}), /not supported/)
  assert.deepEqual(await stones(engine), {black: ['J9'], white: []})
})

for (const command of ['fixed_handicap 5', 'place_free_handicap 5']) {
  test(`the tracker carries ${command} over to another engine`, async () => {
    const [first, second] = [attach(1), attach(2)]
    await first.sync({boardsize: [13, 13], history: []})
    await ask(first.controller, command)
    const {black} = await stones(first)
    await second.sync(first.state)
    assert.equal(black.length, 5)
    assert.deepEqual(await stones(second), {black, white: []})
  })
}

test('going back uses undo, and brings a captured stone back', async () => {
  const engine = attach(1)
  const history = alternate(['E5', 'A1', 'A2', 'G7', 'B1', 'pass'])
  await engine.sync({boardsize: [9, 9], history})
  assert.deepEqual(await stones(engine), {black: ['E5', 'A2', 'B1'], white: ['G7']})
  await engine.knowsCommand('undo')
  engine.sent.length = 0
  await engine.sync({history: [...history.slice(0, 4), play('B', 'C3')]})
  assert.deepEqual(engine.sent, ['undo', 'undo', 'play'])
  assert.deepEqual(await stones(engine), {black: ['E5', 'C3', 'A2'], white: ['G7', 'A1']})
})

test('each step back through a whole game matches a replay from the start', async () => {
  const [engine, witness] = [attach(3), attach(4)]
  const history = []
  await playGame([engine, witness], 9, history)
  while (history.pop()) {
    await engine.sync({history})
    await witness.sync({history: []})
    await witness.sync({history})
    assert.deepEqual(await stones(engine), await stones(witness))
  }
  assert.ok(engine.sent.includes('undo'))
  assert.deepEqual(engine.refused, [])
})

test('commands sent without waiting get their own replies, failures among them', async () => {
  const controller = launch(BROWN, '1')
  const ids = Array.from({length: 2000}, (_, i) => i + 1)
  const names = ['name', 'no-such-command', 'showboard', 'clear_board']
  const send = id => controller.sendCommand({id, name: names[id % 4]})
  const replies = await Promise.all(ids.map(send))
  assert.deepEqual(replies.map(reply => reply.id), ids)
  assert.deepEqual(replies.map(reply => Boolean(reply.error)), ids.map(id => id % 4 === 1))
})

test('stopping the engine ends it with status 0', async () => {
  const controller = launch(BROWN, '1')
  const child = controller.process
  await controller.stop()
  assert.equal(child.exitCode, 0)
})
