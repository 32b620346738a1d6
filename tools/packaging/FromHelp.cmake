# Writes NAME.6 and NAME.bash from what the program says of itself: --help and `describe`.
#
#     cmake -DNAME=nightowl -DRUN=bin/nightowl -P FromHelp.cmake
#
# Help has semicolons and brackets in it, so it is only ever handled as whole, quoted strings.
cmake_minimum_required(VERSION 3.25)

function(ask out)
    execute_process(COMMAND ${RUN} ${ARGN} OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
    set(${out} "${answer}" PARENT_SCOPE)
endfunction()

# Sets each variable named after PATTERN to the next of its groups.
function(take text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "The help of ${NAME} does not match '${pattern}':\n${text}")
    endif()
    set(group 0)
    foreach(variable IN LISTS ARGN)
        math(EXPR group "${group} + 1")
        set(${variable} "${CMAKE_MATCH_${group}}" PARENT_SCOPE)
    endforeach()
endfunction()

function(escape_roff text out)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REGEX REPLACE "([ [])--" "\\1\\\\-\\\\-" text "${text}")
    string(REGEX REPLACE " -([a-z ])" " \\\\-\\1" text "${text}")
    string(REPLACE "'" "\\(aq" text "${text}")
    string(REPLACE "\n." "\n\\&." text "${text}")
    string(REGEX REPLACE "`([^`]*)`" "\\\\fB\\1\\\\fR" text "${text}")
    set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Adds a command's help to `manual_commands`.
function(describe_command help)
    escape_roff("${help}" help)
    take("${help}" "^usage: ${NAME} ([^\n]*)\n\n(.*)\n(\n  [^ ].*)\n\nexample: (.*)\n$"
         usage prose options example)
    string(REGEX REPLACE "\n\n+" "\n.PP\n" prose "${prose}")
    string(REGEX REPLACE "\n  ([^ \n]+)(( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n"
           options "${options}")
    string(APPEND manual_commands
           ".SS ${usage}\n${prose}${options}\n.PP\nExample:\n.B ${example}\n")
    set(manual_commands "${manual_commands}" PARENT_SCOPE)
endfunction()

# Adds a command's options to `completion_options`, each as --switch or --option=WHAT.
function(list_options command help)
    string(REGEX MATCHALL "\n  -[-a-z]+( '?[A-Z/=]+)?" options "${help}")
    list(TRANSFORM options REPLACE "\n  |'" "")
    list(TRANSFORM options REPLACE " " "=")
    list(JOIN options " " options)
    string(APPEND completion_options "\n        [${command}]='${options}'")
    set(completion_options "${completion_options}" PARENT_SCOPE)
endfunction()

# Adds a setting, given as JSON, to `manual_settings` and `completion_settings`.
function(describe_setting name json)
    string(JSON default GET "${json}" default)
    string(JSON values ERROR_VARIABLE no_values GET "${json}" values)
    string(JSON allowed ERROR_VARIABLE no_format GET "${json}" format)
    if(NOT no_values)
        string(REGEX MATCHALL "[^][\", \n]+" values "${values}")
        list(JOIN values ", " allowed)
    elseif(no_format)
        string(JSON least GET "${json}" min)
        string(JSON most GET "${json}" max)
        set(allowed "${least} to ${most}")
    endif()
    if(no_values)
        set(values "")
    endif()
    list(JOIN values " " values)
    string(APPEND manual_settings ".TP\n.B ${name}\n${allowed} (default: ${default})\n")
    string(APPEND completion_settings "\n        [${name}]='${values}'")
    return(PROPAGATE manual_settings completion_settings)
endfunction()

ask(overview --help)
string(REGEX MATCHALL "\n  [a-z]+" commands "${overview}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
    ask(help ${command} --help)
    describe_command("${help}")
    list_options(${command} "${help}")
endforeach()

escape_roff("${overview}" overview)
take("${overview}" "^([^\n]*)\n\nusage: ${NAME} ([^\n]*)\n" title synopsis)
take("${overview}" "\n\n(DEMO .*)\nExit codes: ([^.]*)\\." operands exit_codes)
string(REGEX REPLACE "(^|,[ \n])([0-9]) " "\n.TP\n.B \\2\n" exit_codes "${exit_codes}")
if(synopsis MATCHES "^\\[COMMAND")
    list(GET commands 0 default_command)
endif()

ask(description describe)
string(JSON count LENGTH "${description}" settings)
math(EXPR last "${count} - 1")
foreach(index RANGE ${last})
    string(JSON name MEMBER "${description}" settings ${index})
    string(JSON setting GET "${description}" settings ${name})
    describe_setting(${name} "${setting}")
endforeach()

string(TOUPPER ${NAME} upper_name)
string(MAKE_C_IDENTIFIER _${NAME} function)
configure_file(${CMAKE_CURRENT_LIST_DIR}/manual.6.in ${NAME}.6 @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/completion.bash.in ${NAME}.bash @ONLY)
file(TOUCH ${NAME}.6 ${NAME}.bash) # configure_file leaves an unchanged file looking out of date
