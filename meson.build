project(
  'libnim',
  'c',
  version: '1.0.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
threads = dependency('threads')
public_include = include_directories('include')

# A parent project's standard would otherwise replace ours.
c11 = ['c_std=c11']
add_project_arguments('-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64', language: 'c')
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wformat=2',
  '-Wundef',
  '-Wvla',
)

install_subdir('include/nim', install_dir: get_option('includedir'))
subdir('src')
