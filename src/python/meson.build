python = import('python').find_installation()

python.extension_module(
  '_native',
  files(
    '../os/resources.c',
    'native/batches.c',
    'native/callbacks.c',
    'native/components.c',
    'native/heaps.c',
    'native/matches.c',
    'native/module.c',
    'native/objects.c',
    'native/positions.c',
    'native/questions.c',
    'native/sequences.c',
    'native/session.c',
    'native/sink.c',
    'native/tables.c',
  ),
  c_args: strict,
  objects: libnim_objects,
  include_directories: public_include,
  dependencies: [python.dependency(include_type: 'system'), threads],
  # Another libnim in the process must not take the place of this one.
  link_args: elf ? ['-Wl,-Bsymbolic'] : [],
  gnu_symbol_visibility: 'hidden',
  override_options: c11,
  subdir: 'libnim',
  install: true,
)

python.install_sources(
  files(
    'libnim/__init__.py',
    'libnim/_arithmetic.py',
    'libnim/_base.py',
    'libnim/_batches.py',
    'libnim/_checkpoints.py',
    'libnim/_errors.py',
    'libnim/_game.py',
    'libnim/_graphs.py',
    'libnim/_heaps.py',
    'libnim/_match.py',
    'libnim/_native.pyi',
    'libnim/_positions.py',
    'libnim/_quotient.py',
    'libnim/_results.py',
    'libnim/_tables.py',
    'libnim/py.typed',
  ),
  pure: false,
  subdir: 'libnim',
)
