gridjudge_test(reports_test SOURCES page_test.cpp repro_test.cpp USES gridjudge_report gridjudge_cpp
               OPTIONAL Page.ShowsEveryKindOfResultWithoutTheNetwork)
