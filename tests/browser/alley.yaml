rules: gurps-convergence
title: The alley
map:
  cells: |
    ..
    ..
    ..
    !.
    ..
    ..
  legend:
    "!": {hazard: {kind: mine, damage: 1d, hidden: true}}
figures:
  - {name: Voss, side: militia, at: A1, facing: S, initiative: 9, skills: {guns: 18}, weapons: [smg]}
  - {name: Reyes, side: squad, at: A6, initiative: 1, hp: 900, defence: ask}
