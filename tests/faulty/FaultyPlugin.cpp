#include "document/CoreTypes.h"
#include "extension/Registry.h"

/// Registers a type of its own, and then fails.
class FaultyPlugin final : public QObject, public ww::Plugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::Plugin)

public:
    void extend(ww::Registry& registry) override
    {
        static const ww::ObjectType own({.key = "faulty"});
        registry.addType(own);
#ifdef FAULTY_THROWS
        throw std::runtime_error("out of order");
#else
        registry.addType(ww::markerType());
#endif
    }
};

#include "FaultyPlugin.moc"
