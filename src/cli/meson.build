libedit = dependency('libedit', required: get_option('libedit'))

nimber = executable(
  'nimber',
  files(
    'arguments.c',
    'chart.c',
    'compute.c',
    'explain.c',
    'graph.c',
    'job.c',
    'lines.c',
    'main.c',
    'moves.c',
    'period.c',
    'play.c',
    'plot.c',
    'rules.c',
    'solve.c',
    'table.c',
    'typed.c',
    'values.c',
    'watch.c',
    'words.c',
  ),
  c_args: strict + (libedit.found() ? ['-DHAVE_LIBEDIT'] : []),
  # With the library inside it, nimber runs from any prefix without help from the loader.
  objects: libnim_objects,
  include_directories: public_include,
  dependencies: [threads, libedit],
  override_options: c11,
  install: true,
)

install_data(
  'nimber.bash',
  rename: 'nimber',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
