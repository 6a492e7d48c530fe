// GNU Go as an outside oracle for the rules. Both engines get the same random moves, and must agree
// on whether each is legal. Every stone is compared whenever some come off, and at every 50th try.

const assert = require('node:assert/strict')
const {execFileSync} = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const {BROWN, COLUMNS, stonesOf, test} = require('./suite')

const MOVES_PER_SIZE = 11200
const TRIES_PER_BATCH = 2000
const GNU_GO = ['gnugo', '--mode', 'gtp', '--allow-all-suicide']
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]]

const scratch = fs.mkdtempSync(`${os.tmpdir()}/brown-rules-`)
const repliesFile = `${scratch}/replies`
process.on('exit', () => fs.rmSync(scratch, {recursive: true}))

const seen = {moves: 0, captures: 0, suicides: 0, kos: 0, occupied: 0}

// Returns a function that draws from 0 to n - 1, the same in every run.
function seededDraw(seed) {
  return n => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
    return Math.floor((seed / 2 ** 32) * n)
  }
}

// Mostly alternating, and often beside the last move, which is where a ko is retaken.
function randomMoves(size, draw) {
  let [black, column, row] = [false, 0, 0]
  const onBoard = line => Math.min(Math.max(line, 0), size - 1)
  return Array.from({length: TRIES_PER_BATCH}, () => {
    const side = SIDES[draw(12)]
    if (draw(10) > 0) black = !black
    column = side ? onBoard(column + side[0]) : draw(size)
    row = side ? onBoard(row + side[1]) : draw(size)
    return [black ? 'black' : 'white', draw(50) === 0 ? 'pass' : COLUMNS[column] + (row + 1)]
  })
}

// Sends groups of commands on an empty board, and returns the replies in the same groups.
// They go to a file because GNU Go writes byte by byte, which is slow through a pipe.
function replay([program, ...args], size, groups) {
  const input = [`boardsize ${size}`, 'clear_board', ...groups.flat(), ''].join('\n')
  const output = fs.openSync(repliesFile, 'w')
  execFileSync(program, args, {input, stdio: ['pipe', output, 'inherit'], timeout: 60000})
  fs.closeSync(output)
  const replies = fs.readFileSync(repliesFile, 'latin1').split('\n\n')
  let next = 2
  return groups.map(group => group.map(() => replies[next++]))
}

function kindOf([colour, vertex], reply, before, after) {
  const count = ({black, white}) => black.length + white.length
  if (vertex === 'pass') return null
  if (reply.startsWith('?')) {
    return before.black.includes(vertex) || before.white.includes(vertex) ? 'occupied' : 'kos'
  }
  if (!after[colour].includes(vertex)) return 'suicides'
  return count(after) <= count(before) ? 'captures' : null
}

// Returns for each move the commands to put to GNU Go, and the replies that brown's play implies.
function askBrown(size, moves) {
  const plays = moves.map(move => `play ${move.join(' ')}`)
  const replies = replay([BROWN, '1'], size, plays.map(play => [play, 'showboard']))
  let before = {black: [], white: []}
  return replies.map(([reply, diagram], i) => {
    const after = stonesOf(diagram)
    const kind = kindOf(moves[i], reply, before, after)
    const step = {commands: [plays[i]], expected: [reply]}
    if (kind) seen[kind]++
    if (reply.startsWith('=')) seen.moves++
    if (kind === 'captures' || kind === 'suicides' || i % 50 === 0 || i === moves.length - 1) {
      step.commands.push('list_stones black', 'list_stones white')
      step.expected.push(`= ${after.black.join(' ')}`, `= ${after.white.join(' ')}`)
    }
    before = after
    return step
  })
}

function compareBatch(size, moves) {
  const steps = askBrown(size, moves)
  replay(GNU_GO, size, steps.map(step => step.commands)).forEach((replies, i) => {
    const [gnuGo, brown] = [replies.join('\n'), steps[i].expected.join('\n')]
    assert.ok(gnuGo === brown, `${steps[i].commands}\nbrown:\n${brown}\nGNU Go:\n${gnuGo}`)
  })
}

for (let size = 2; size <= 19; size++) {
  test(`brown and GNU Go agree on ${MOVES_PER_SIZE} moves on ${size}x${size}`, () => {
    const draw = seededDraw(size)
    const goal = seen.moves + MOVES_PER_SIZE
    while (seen.moves < goal) compareBatch(size, randomMoves(size, draw))
  })
}

test('the moves number 200,000 and reach every rule', () => {
  console.log(Object.entries(seen).map(([kind, count]) => `${count} ${kind}`).join(', '))
  assert.ok(seen.moves >= 200000)
  for (const [kind, count] of Object.entries(seen)) assert.ok(count >= 100, `too few ${kind}`)
})
