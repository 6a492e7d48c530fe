// What the JavaScript suites share. A suite declares its tests with test(), and they run in order
// once the file has loaded. A test fails by throwing, as node:assert does.

const assert = require('node:assert/strict')
const {Command, Controller} = require('@sabaki/gtp')

const BROWN = process.env.BROWN
const SPARRING = process.env.SPARRING
const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ'
const TIME_LIMIT_SECONDS = 300

const tests = []
const controllers = []

function test(claim, body) {
  tests.push({claim, body})
}

// Starts an engine under Sabaki's controller. It is stopped when the test ends.
function launch(path, ...args) {
  const controller = new Controller(path, args)
  controller.start()
  controllers.push(controller)
  return controller
}

// Sends a line that must succeed, and resolves to the text of the reply.
async function ask(controller, line) {
  const {error, content} = await controller.sendCommand(Command.fromString(line))
  assert.ok(!error, `${line}: ${content}`)
  return content
}

// Reads the reply to showboard as {black, white}, each a list of vertices in reading order.
function stonesOf(diagram) {
  const stones = {black: [], white: []}
  for (const [, row, points] of diagram.matchAll(/^ ?(\d+)((?: [.XO])+)/gm)) {
    for (let column = 0; 2 * column < points.length; column++) {
      const mark = points[2 * column + 1]
      if (mark !== '.') stones[mark === 'X' ? 'black' : 'white'].push(COLUMNS[column] + row)
    }
  }
  return stones
}

async function runWithinLimit(body) {
  let timer
  const limit = new Promise((resolve, reject) => {
    timer = setTimeout(reject, TIME_LIMIT_SECONDS * 1000, new Error('it ran out of time'))
  })
  try {
    await Promise.race([body(), limit])
  } finally {
    clearTimeout(timer)
    await Promise.all(controllers.splice(0).map(controller => controller.stop()))
  }
}

async function runTests() {
  let failed = 0
  for (const {claim, body} of tests) {
    try {
      await runWithinLimit(body)
    } catch (error) {
      failed++
      console.log(`FAIL ${claim}\n${error.message.replace(/^/gm, '  ')}`)
    }
  }
  console.log(`${tests.length - failed} passed, ${failed} failed`)
  process.exitCode = failed === 0 ? 0 : 1
}

process.nextTick(runTests)

module.exports = {BROWN, SPARRING, COLUMNS, ask, launch, stonesOf, test}
