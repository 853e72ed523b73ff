sources = files(
  'core/bits.c',
  'core/config.c',
  'core/context.c',
  'core/parse.c',
  'core/reader.c',
  'core/status.c',
  'core/text.c',
  'match/match.c',
  'match/opponent.c',
  'rules/check.c',
  'rules/kinds/callback.c',
  'rules/kinds/code.c',
  'rules/kinds/half.c',
  'rules/kinds/numbers.c',
  'rules/kinds/ranges.c',
  'rules/listing.c',
  'rules/moves.c',
  'rules/names.c',
  'rules/notation.c',
  'rules/rules.c',
  'rules/syntax.c',
  'rules/walk.c',
  'search/box.c',
  'search/descend.c',
  'search/search.c',
  'search/sweep.c',
  'search/table.c',
  'search/twins.c',
  'sequence/amounts.c',
  'sequence/checkpoint.c',
  'sequence/divisions.c',
  'sequence/find.c',
  'sequence/formula.c',
  'sequence/kernels/choose.c',
  'sequence/kernels/portable.c',
  'sequence/lasker.c',
  'sequence/octal/batch.c',
  'sequence/octal/census.c',
  'sequence/octal/game.c',
  'sequence/octal/guess.c',
  'sequence/octal/learn.c',
  'sequence/octal/octal.c',
  'sequence/octal/pages.c',
  'sequence/octal/prove.c',
  'sequence/octal/scan.c',
  'sequence/octal/settle.c',
  'sequence/octal/tuning.c',
  'sequence/parts.c',
  'sequence/period.c',
  'sequence/plain.c',
  'sequence/pool/pool.c',
  'sequence/repeat.c',
  'sequence/sequence.c',
  'sequence/store.c',
  'sequence/stream/cycle.c',
  'sequence/stream/flow.c',
  'sequence/stream/histogram.c',
  'sequence/stream/marks.c',
  'sequence/stream/mask.c',
  'sequence/stream/runner.c',
  'sequence/stream/sections.c',
  'sequence/stream/stream.c',
  'sequence/window.c',
  'sequence/wire.c',
  'solver/echo.c',
  'solver/hunt.c',
  'solver/methods/misere_kayles.c',
  'solver/methods/misere_values.c',
  'solver/methods/search.c',
  'solver/methods/values.c',
  'solver/solver.c',
  'solver/tally.c',
  'solver/values.c',
  'words/catalogue.c',
  'words/explain.c',
  'words/failure.c',
  'words/move.c',
  'words/summary.c',
)
sources += files(threads.found() ? 'sequence/pool/workers.c' : 'sequence/pool/no_workers.c')
if host_machine.cpu_family() == 'x86_64'
  sources += files('sequence/kernels/avx2.c', 'sequence/kernels/avx512.c')
endif

private_include = [public_include, include_directories('.')]

version_map = meson.current_source_dir() / 'libnim.map'
# Only ELF has symbol versions. A probe of the linker with this script would lack its symbols.
elf = host_machine.system() not in ['windows', 'cygwin', 'darwin', 'emscripten', 'wasi']
dll = host_machine.system() == 'windows' and get_option('default_library') != 'static'

libnim = library(
  'nim',
  sources,
  c_args: strict + (get_option('debug') ? [] : ['-DNDEBUG']) + (dll ? ['-DLIBNIM_BUILDING_DLL'] : []),
  include_directories: private_include,
  dependencies: threads,
  link_args: elf ? ['-Wl,--version-script=' + version_map] : [],
  link_depends: version_map,
  gnu_symbol_visibility: 'hidden',
  override_options: c11,
  version: meson.project_version(),
  soversion: '1',
  install: true,
)

libnim_objects = libnim.extract_all_objects(recursive: false)

libnim_dep = declare_dependency(link_with: libnim, include_directories: public_include)
meson.override_dependency('libnim', libnim_dep)

import('pkgconfig').generate(
  libnim,
  name: 'libnim',
  filebase: 'libnim',
  description: 'Nim and the other impartial heap games',
)
