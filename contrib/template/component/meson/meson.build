project('yourframework-yourname', 'c', version: '1.0.0', meson_version: '>= 0.57')

opalite = dependency('yourpackage', method: 'pkg-config', required: false)
if not opalite.found() # then ask the opalite that is on PATH
  folder = run_command('opalite', 'info', '--path', 'pkgconfigdir', check: true).stdout().split('pkgconfigdir: ')[1].strip()
  search = {'PKG_CONFIG_PATH': folder}
  opalite = declare_dependency(
    compile_args: run_command('pkg-config', '--cflags', 'yourpackage', env: search, check: true).stdout().split(),
    link_args: run_command('pkg-config', '--libs', 'yourpackage', env: search, check: true).stdout().split())
endif

tool = find_program('yourtool')
component_dir = get_option('component_dir')
if component_dir == ''
  component_dir = run_command(tool, 'info', '--path', 'pkglibdir', check: true).stdout().split('pkglibdir: ')[1].strip()
endif

component = shared_module('mca_yourframework_yourname', 'yourname.c',
  c_args: 'yourcflags'.split(),
  link_args: 'yourlibs'.split(),
  name_prefix: '', name_suffix: 'so', gnu_symbol_visibility: 'hidden', dependencies: opalite,
  install: true, install_dir: component_dir)
test('selftest', tool, args: ['selftest', '--isolated', component], timeout: 0)
