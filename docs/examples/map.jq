(.heroes[] | {type: "spawn", id, name, side: 0, hp: .life, max_hp: .life}),
(.monsters[] | {type: "spawn", id, name, side: 1, hp: .life, max_hp: .life}),
(.blows | to_entries[] | (.key + 1) as $turn | .value |
  {type: "turn", turn: $turn, actor: .from},
  {type: "action", actor: .from, name: .with, targets: [.to]},
  {type: "damage", actor: .from, target: .to, amount: .dealt, hp: .left},
  (select(.left == 0) | {type: "down", target: .to})),
{type: "end", winner: (if .won then 0 else 1 end)}
