if(LINUX)
    marblewise_test(judge USES marblewise_judge)
endif()
