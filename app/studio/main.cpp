#include "editor/window/StudioWindow.h"

int main(int argc, char** argv)
{
    return ww::launch(argc, argv,
                      {"waywright-studio", [] { return ww::Tr::tr("Builds training scenarios."); },
                       [](const ww::Registry& registry) { return std::make_unique<ww::StudioWindow>(registry); }});
}
