project(
  'libnim',
  'c',
  version: '1.2.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
threads = dependency('threads', required: get_option('threads'))
public_include = include_directories('include')

# A parent project's standard would otherwise replace ours.
c11 = ['c_std=c11']
add_project_arguments('-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64', language: 'c')
if not threads.found()
  add_project_arguments('-DNIM_NO_THREADS', language: 'c')
endif
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wformat=2',
  '-Wundef',
  '-Wvla',
  '-Wno-psabi', # vectors pass only between inlined functions
)

wheel = get_option('wheel')
subdir('src')
if wheel
  subdir('src/python')
  subdir_done()
endif

install_subdir('include/nim', install_dir: get_option('includedir'))

# The manual links to the headers and examples, so they lie beside it as they do here.
manual = get_option('datadir') / 'doc/libnim'
install_data('README.md', install_dir: manual)
foreach folder : ['docs', 'examples', 'include']
  install_subdir(folder, exclude_files: ['nimber.1', 'meson.build'], install_dir: manual)
endforeach

nested = meson.is_subproject()
with_nimber = get_option('nimber').disable_auto_if(nested).require(
  host_machine.system() != 'windows',
  error_message: 'nimber needs POSIX',
).allowed()
if with_nimber
  subdir('src/cli')
  install_man('docs/nimber.1')
endif

with_examples = get_option('examples').disable_auto_if(nested).allowed()
if with_examples
  subdir('examples')
endif

check = dependency('check', required: get_option('tests').disable_auto_if(nested))
if check.found()
  subdir('tests')
elif get_option('tests').auto() and not nested
  warning('There will be no tests, because the Check library is missing.')
endif
