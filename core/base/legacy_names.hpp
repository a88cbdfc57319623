// The names that release 1.0.0 gave these types. They keep working for ever, but new code should
// not use them. The members of Program and its hooks keep their first names, since a designated
// initialiser cannot go through an alias.
#pragma once

namespace sixty {

struct BakeResult;
struct Evaluation;
struct HeroLocation;
struct Hitbox;
struct LabHooks;
struct SolverHooks;
class StateKey;
struct TableRange;

using Baking = BakeResult;
using Guide = SolverHooks;
using Lens = LabHooks;
using Likeness = StateKey;
using Outline = Hitbox;
using Run = TableRange;
using Standing = Evaluation;
using Whereabouts = HeroLocation;

}  // namespace sixty
