waywright_plugin(buildings headless)
target_link_libraries(buildings PRIVATE GEOS::geos_c)
waywright_resources(buildings rules)
waywright_plugin(buildings editor buildings)
