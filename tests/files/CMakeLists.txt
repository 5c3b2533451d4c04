gridjudge_test(files_test SOURCES files_test.cpp USES judge_process
               OPTIONAL SolutionFiles.ThatNeedANewerLibraryAreToldSo)
