# The unit tests hold the library's objects, so that they can force a kernel or an engine.
archive = static_library('inside', objects: libnim_objects)
inside = declare_dependency(
  link_with: archive,
  include_directories: private_include,
  dependencies: threads,
)

test_args = [
  '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
  '-DTESTS_DIR="@0@"'.format(meson.current_source_dir()),
]
support_sources = files('support/lattice.c', 'support/loopy.c', 'support/support.c')
# Some versions of SIMDe do not compile with some of Clang.
simde = '#define SIMDE_ENABLE_NATIVE_ALIASES\n#include <simde/x86/avx512.h>'
if host_machine.cpu_family() == 'x86_64' and cc.compiles(simde, name: 'SIMDe')
  test_args += ['-DHAVE_SIMDE', '-Wno-psabi']
  support_sources += files('heap/sequence/emulated.c')
endif
support = static_library(
  'support',
  support_sources,
  c_args: test_args,
  dependencies: [inside, check],
  override_options: c11,
)

foreach name : [
  'heap/sequence/engines', # the longest come first
  'heap/sequence/stream',
  'heap/solver/memory',
  'heap/sequence/scan',
  'heap/sequence/stages',
  'heap/sequence/kernels',
  'heap/misere/quotient',
  'heap/solver/misere',
  'heap/solver/agreement',
  'heap/solver/cancel',
  'heap/solver/answers',
  'heap/solver/losses',
  'heap/sequence/period',
  'heap/sequence/saltus',
  'heap/sequence/proofs',
  'heap/sequence/checkpoint',
  'heap/search/search',
  'table/table',
  'search/search',
  'search/sharing',
  'search/forms',
  'search/checkpoint',
  'search/draws',
  'search/endless',
  'search/large_cycles',
  'search/lowering',
  'game/limits',
  'game/cancel',
  'game/remoteness',
  'pictures/pictures',
  'rulesets/classics',
  'rulesets/callback',
  'rulesets/sums',
  'rulesets/tokens',
  'rulesets/boards',
  'rulesets/board_words',
  'rulesets/treblecross',
  'rulesets/vectors',
  'rulesets/partitions',
  'game/losses',
  'game/selections',
  'game/tables',
  'match/match',
  'match/form',
  'match/stubborn',
  'words/words',
  'heap/rules/callback',
  'heap/rules/descriptions',
  'heap/rules/moves',
  'heap/rules/notation',
  'core/bits',
  'core/config',
  'core/options',
]
  program = executable(
    name.underscorify(),
    name + '.c',
    c_args: test_args,
    include_directories: 'support',
    link_with: support,
    dependencies: [inside, check],
    override_options: c11,
  )
  test(name, program, suite: 'unit', timeout: 300)
endforeach

# Meson itself runs on Python, so these need nothing more.
python = find_program('python3')
scripts_env = {'PYTHONPATH': meson.current_source_dir() / 'support', 'PYTHONDONTWRITEBYTECODE': '1'}
if with_examples
  test(
    'docs/examples',
    python,
    args: [files('docs/examples.py'), example_programs[0]],
    env: scripts_env,
    depends: example_programs,
    suite: 'programs',
    timeout: 300,
  )
endif
if with_nimber
  compile = cc.cmd_array() + get_option('c_link_args') + [
    '-std=c11 -Wall -Wextra -Werror @SOURCE@',
    '"-I@0@/include"'.format(meson.project_source_root()),
    '"@0@" -pthread'.format(archive.full_path()),
  ]
  if get_option('b_sanitize') != 'none'
    compile += '-fsanitize=' + get_option('b_sanitize')
  endif
  if get_option('b_coverage')
    compile += '--coverage'
  endif
  foreach name : [
    'cli/values',
    'cli/checkpoints',
    'cli/solve',
    'cli/misere',
    'cli/games',
    'cli/graphs',
    'cli/boards',
    'cli/survey',
    'cli/inputs',
    'cli/play',
    'cli/pictures',
    'cli/tables',
    'docs/manual',
  ]
    test(
      name,
      python,
      args: [files(name + '.py'), nimber],
      env: scripts_env + {'COMPILE': ' '.join(compile)},
      depends: archive,
      suite: 'programs',
      timeout: 300,
    )
  endforeach
  subdir('bench')
endif
