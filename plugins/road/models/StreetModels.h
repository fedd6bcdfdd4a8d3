#pragma once

#include "road/layout/Town.h"
#include "scene/Scene.h"

#include <unordered_map>

namespace ww::road {

/// The carriageways, pavements and markings of a town.
class StreetModels
{
public:
    /// What has not changed is taken from `previous`.
    StreetModels(const Town& town, const SurfacePtr& surface, const StreetModels* previous);

    std::vector<Instance> instances;

private:
    std::unordered_map<std::uint64_t, ModelPtr> m_models;
};

/// A short piece of street, for the library; with a zebra crossing if asked.
[[nodiscard]] ModelPtr streetSample(const Object& street, bool hasCrossing = false);

} // namespace ww::road
