marblewise_library(art USES marblewise_puzzle Qt6::Gui)
set_target_properties(marblewise_art PROPERTIES AUTOMOC ON)
qt_extract_metatypes(marblewise_art)
