# A parent with an older standard than the library's own.
project('user', 'c', default_options: ['c_std=c99'])
executable('successors', 'successors.c', dependencies: dependency('libnim'))
