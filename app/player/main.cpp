#include "play/player/PlayerWindow.h"

int main(int argc, char** argv)
{
    return ww::launch(argc, argv,
                      {"waywright-player", [] { return ww::Tr::tr("Runs a Waywright package or scenario."); },
                       [](const ww::Registry& registry) { return std::make_unique<ww::PlayerWindow>(registry); },
                       true});
}
