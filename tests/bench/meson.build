values = executable('values', 'values.c', dependencies: inside, override_options: c11)
plain_loop = executable('plain_loop', 'plain_loop.c', override_options: c11)
plain_sieve = executable('plain_sieve', 'plain_sieve.c', override_options: c11)
plain_retrograde = executable('plain_retrograde', 'plain_retrograde.c', override_options: c11)
plain_tables = executable('plain_tables', 'plain_tables.c', override_options: c11)
vectors = executable('vectors', 'vectors.c', dependencies: inside, override_options: c11)
measure = executable('measure', 'measure.c', override_options: c11)
callbacks = executable(
  'callbacks',
  'callbacks.c',
  'cram.c',
  c_args: cc.get_supported_arguments('-mpopcnt'),
  dependencies: inside,
  override_options: c11,
)

foreach name : [
  'search',
  'splitting',
  'quotients',
  'octal',
  'unlisted',
  'fresh',
  'maskless',
  'wasm',
  'subtraction',
  'growth',
  'parts',
  'sieve',
  'callbacks',
  'vectors',
  'lowering',
  'chomp',
  'cram',
  'graphs',
  'fresh-graphs',
  'trees',
  'draws',
]
  benchmark(
    name,
    python,
    args: [files('compare.py'), name, nimber, meson.current_build_dir()],
    depends: [values, plain_loop, measure, callbacks, vectors, plain_sieve, plain_retrograde, plain_tables],
    env: scripts_env,
    timeout: 0,
  )
endforeach
wraps = '-Wl,--wrap=nim_pool_start,--wrap=nim_pool_stop,--wrap=nim_queue_run_one,--wrap=nim_mark_unsplit'
if elf and threads.found()
  serial = executable('serial', 'serial.c', 'values.c', link_args: wraps, dependencies: inside, override_options: c11)
  benchmark(
    'serial',
    python,
    args: [files('compare.py'), 'serial', nimber, meson.current_build_dir()],
    depends: [serial, measure],
    env: scripts_env,
    timeout: 0,
  )
endif
benchmark('costs', executable('costs', 'costs.c', dependencies: inside, override_options: c11))
heap_values = executable('heap_values', 'heap_values.c', dependencies: inside, override_options: c11)
benchmark('python', python, args: [files('package.py'), heap_values], timeout: 0)
benchmark('functions', python, args: files('functions.py'), timeout: 0)
