# The Debian packages that provide these are listed in .ci/packages.

find_package(Qt6 6.4 REQUIRED COMPONENTS
  Core Gui Widgets OpenGL OpenGLWidgets Svg Qml Quick QuickWidgets 3DCore 3DRender 3DExtras LinguistTools Test)
find_package(OpenSceneGraph 3.6 REQUIRED COMPONENTS osgViewer osgUtil osgGA)
find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GDAL CONFIG REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(LibArchive REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PROJ CONFIG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(TBB REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)

# libosmium is all headers, and these are what it reads files with.
find_path(WAYWRIGHT_OSMIUM_INCLUDE osmium/version.hpp REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
add_library(osmium::osmium INTERFACE IMPORTED)
target_include_directories(osmium::osmium INTERFACE ${WAYWRIGHT_OSMIUM_INCLUDE})
target_link_libraries(osmium::osmium INTERFACE BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB)

find_path(WAYWRIGHT_NOISE_INCLUDE libnoise/noise.h REQUIRED)
find_library(WAYWRIGHT_NOISE_LIBRARY noise REQUIRED)
add_library(noise::noise INTERFACE IMPORTED)
target_include_directories(noise::noise INTERFACE ${WAYWRIGHT_NOISE_INCLUDE})
target_link_libraries(noise::noise INTERFACE ${WAYWRIGHT_NOISE_LIBRARY})

add_library(osg::osg INTERFACE IMPORTED)
target_include_directories(osg::osg INTERFACE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(osg::osg INTERFACE ${OPENSCENEGRAPH_LIBRARIES})
