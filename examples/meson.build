example_programs = []
foreach name : [
  'brute_force',
  'coin_turning',
  'divisors',
  'marienbad',
  'match_game',
  'nim_sum',
  'own_game',
  'quotient',
  'successors',
  'sum_of_games',
]
  example_programs += executable(
    name,
    name + '.c',
    c_args: strict,
    dependencies: libnim_dep,
    override_options: c11,
  )
endforeach
