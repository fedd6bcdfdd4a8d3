#include "support/Tests.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return ww::test::runTests(QCoreApplication::arguments());
}
