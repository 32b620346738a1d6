# Writes page.html, which has its style and the loader in it, player.js and worker.js, all less
# comments and indents. A module and those that it imports become one script, so no two of them may
# declare the same name.
#
#     cmake -DFOLDER=replay/frontend/web -DOUTPUT=DIR -P JoinPage.cmake
cmake_minimum_required(VERSION 3.25)

# No string in these files holds the start of a comment.
function(read_code path out)
    file(READ ${path} code)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" code "\n${code}")
    string(REGEX REPLACE "\nimport [^;]*;" "" code "${code}")
    string(REGEX REPLACE "\n( +|export )" "\n" code "${code}")
    string(REGEX REPLACE "\n\n+" "\n" code "${code}")
    set(${out} "${code}" PARENT_SCOPE)
endfunction()

# Appends a module to `code` after those that it imports, which is the order that they would run in.
function(add_module folder name)
    list(APPEND seen ${name})
    file(STRINGS ${folder}/${name} imports REGEX "^(import .*|}) from \"")
    foreach(import IN LISTS imports)
        string(REGEX MATCH "[a-z_]+\\.mjs" import "${import}")
        if(import AND NOT import IN_LIST seen)
            add_module(${folder} ${import})
        endif()
    endforeach()
    read_code(${folder}/${name} own)
    string(APPEND code "${own}")
    return(PROPAGATE code seen)
endfunction()

function(read_modules folder main out)
    set(code "\"use strict\";")
    add_module(${FOLDER}/${folder} ${main})
    set(${out} "${code}" PARENT_SCOPE)
endfunction()

read_code(${FOLDER}/page/page.html page)
foreach(name base stage bar panel sizes)
    read_code(${FOLDER}/page/${name}.css sheet)
    string(APPEND style "${sheet}")
endforeach()
# Each character of the style costs a page two bytes.
string(REGEX REPLACE " ?([{;,>])[ \n]+" "\\1" style "${style}")
string(REPLACE ": " ":" style "${style}")
string(REPLACE ";}" "}" style "${style}")
read_modules(page loader.mjs loader)
read_modules(page main.mjs player)
read_modules(worker main.mjs worker)
string(REPLACE "<!-- style -->" "<style>${style}</style>" page "${page}")
string(REPLACE "<!-- loader -->" "<script type=\"module\">${loader}</script>" page "${page}")
file(WRITE ${OUTPUT}/page.html "${page}")
file(WRITE ${OUTPUT}/player.js "${player}")
file(WRITE ${OUTPUT}/worker.js "${worker}")
