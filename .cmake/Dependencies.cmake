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
find_package(TBB REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(tomlplusplus REQUIRED)

find_path(WAYWRIGHT_NOISE_INCLUDE libnoise/noise.h REQUIRED)
find_library(WAYWRIGHT_NOISE_LIBRARY noise REQUIRED)
add_library(noise::noise INTERFACE IMPORTED)
target_include_directories(noise::noise INTERFACE ${WAYWRIGHT_NOISE_INCLUDE})
target_link_libraries(noise::noise INTERFACE ${WAYWRIGHT_NOISE_LIBRARY})

add_library(osg::osg INTERFACE IMPORTED)
target_include_directories(osg::osg INTERFACE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(osg::osg INTERFACE ${OPENSCENEGRAPH_LIBRARIES})
