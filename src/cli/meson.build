libedit = dependency('libedit', required: get_option('libedit'))

nimber = executable(
  'nimber',
  files(
    'arguments.c',
    'commands/losses.c',
    'commands/moves.c',
    'commands/period.c',
    'commands/pictures.c',
    'commands/play.c',
    'commands/quotient.c',
    'commands/rules.c',
    'commands/solve.c',
    'commands/survey.c',
    'commands/values.c',
    'compute.c',
    'draw/board.c',
    'edges.c',
    'input.c',
    'job.c',
    'lines.c',
    'main.c',
    'os.c',
    'output.c',
    'play/session.c',
    'position.c',
    'print.c',
    'survey/codes.c',
    'survey/file.c',
    'watch.c',
  ),
  c_args: strict + (libedit.found() ? ['-DHAVE_LIBEDIT'] : []),
  # With the library inside it, nimber runs from any prefix without help from the loader.
  objects: libnim_objects,
  include_directories: public_include,
  dependencies: [dependency('threads'), libedit],
  override_options: c11,
  install: true,
)

install_data(
  'nimber.bash',
  rename: 'nimber',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
