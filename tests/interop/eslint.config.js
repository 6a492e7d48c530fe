const js = require('@eslint/js')

const nodeGlobals = ['__dirname', 'Buffer', 'clearTimeout', 'console', 'process', 'setTimeout']

module.exports = [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(nodeGlobals.map(name => [name, 'readonly']))
    },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'no-var': 'error',
      'prefer-const': 'error',
      quotes: ['error', 'single', {avoidEscape: true}],
      semi: ['error', 'never']
    }
  }
]
