// What was wrong with a step or a path, in sentences that state only what the log shows.
#pragma once

#include "core/judge/following.hpp"
#include "core/judge/judge.hpp"

namespace gridlight::judge {

// Nothing if the whole log was followed.
std::optional<Fault> fault_in_order(Follower& follower, const Followed& run, std::span<const int32_t> log);

// Replaces the judgement's path and cost, if the states are a legal path from the start to a goal; else empties them.
std::optional<Fault> walk(const StateSpace& space, std::span<const int32_t> states, Judgement& judgement);

// For a path that costs more than the one that its own log found.
Fault stale_parent(Follower& follower, const Judgement& judgement);

// "Expansion 4 found a cheaper path to (2, 1), from (1, 1)", with a leading space.
std::string cheaper_path_to(Follower& follower, NodeId id);

}  // namespace gridlight::judge
