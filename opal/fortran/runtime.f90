! The runtime, the command line and the timer.
module opalite_runtime
    use, intrinsic :: iso_c_binding
    use opalite_errors
    implicit none (type, external)
    private
    public :: opl_runtime, opl_open, opl_close, opl_argument_count, opl_argument
    public :: opl_timer_ns, opl_timer_seconds, opl_timer_name, runtime_handle, text

    type :: text
        character(:), allocatable :: value
    end type

    type :: opl_runtime
        private
        type(c_ptr) :: handle = c_null_ptr, timer = c_null_ptr
        type(text), allocatable :: arguments(:)
    end type

    interface
        integer(c_int) function c_open(count, words, runtime, error) bind(c, name='opl_open')
            import
            integer(c_int), intent(inout) :: count
            type(c_ptr), intent(inout) :: words(*)
            type(c_ptr), intent(out) :: runtime
            type(mca_error), intent(out) :: error
        end function

        subroutine c_close(runtime) bind(c, name='opl_close')
            import
            type(c_ptr), value :: runtime
        end subroutine

        type(c_ptr) function c_runtime_timer(runtime) bind(c, name='opl_runtime_timer')
            import
            type(c_ptr), value :: runtime
        end function

        integer(c_int64_t) function c_timer_ns(timer) bind(c, name='opl_timer_ns')
            import
            type(c_ptr), value :: timer
        end function

        type(c_ptr) function c_timer_name(timer) bind(c, name='opl_timer_name')
            import
            type(c_ptr), value :: timer
        end function
    end interface

contains

    function command_word(number) result(word)
        integer, intent(in) :: number
        character(kind=c_char), allocatable :: word(:)
        character(:), allocatable :: value
        integer :: length
        call get_command_argument(number, length=length)
        allocate (character(length) :: value)
        if (length > 0) call get_command_argument(number, value)
        word = transfer(value//c_null_char, [c_null_char])
    end function

    ! Reads --mca and --tune from the command line.
    subroutine opl_open(runtime, stat, errmsg)
        type(opl_runtime), intent(out) :: runtime
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type :: c_text
            character(kind=c_char), allocatable :: characters(:)
        end type
        type(c_text), allocatable, target :: words(:) ! ifx sizes an automatic one wrongly
        type(c_ptr), allocatable :: pointers(:)
        type(mca_error) :: error
        integer(c_int) :: count, status, i

        count = command_argument_count() + 1
        allocate (words(0:count - 1), pointers(0:count))
        do i = 0, count - 1
            words(i)%characters = command_word(i)
            pointers(i) = c_loc(words(i)%characters)
        end do
        pointers(count) = c_null_ptr
        status = c_open(count, pointers, runtime%handle, error)
        call report(status, error, stat, errmsg)
        if (status /= MCA_OK) return

        runtime%timer = c_runtime_timer(runtime%handle)
        allocate (runtime%arguments(count - 1))
        do i = 1, count - 1
            runtime%arguments(i)%value = from_c_pointer(pointers(i))
        end do
    end subroutine

    subroutine opl_close(runtime)
        type(opl_runtime), intent(inout) :: runtime
        call c_close(runtime%handle)
        runtime = opl_runtime()
    end subroutine

    ! These two give the command line without --mca and --tune.
    pure integer function opl_argument_count(runtime)
        type(opl_runtime), intent(in) :: runtime
        opl_argument_count = 0
        if (allocated(runtime%arguments)) opl_argument_count = size(runtime%arguments)
    end function

    pure function opl_argument(runtime, number) result(value)
        type(opl_runtime), intent(in) :: runtime
        integer, intent(in) :: number
        character(:), allocatable :: value
        value = ''
        if (number >= 1 .and. number <= opl_argument_count(runtime)) value = runtime%arguments(number)%value
    end function

    ! Since the runtime opened; 0 if it is not open.
    integer(c_int64_t) function opl_timer_ns(runtime)
        type(opl_runtime), intent(in) :: runtime
        opl_timer_ns = 0
        if (c_associated(runtime%timer)) opl_timer_ns = c_timer_ns(runtime%timer)
    end function

    real(c_double) function opl_timer_seconds(runtime)
        type(opl_runtime), intent(in) :: runtime
        opl_timer_seconds = real(opl_timer_ns(runtime), c_double)/1e9_c_double
    end function

    function opl_timer_name(runtime) result(name)
        type(opl_runtime), intent(in) :: runtime
        character(:), allocatable :: name
        name = ''
        if (c_associated(runtime%timer)) name = from_c_pointer(c_timer_name(runtime%timer))
    end function

    ! For the other modules.
    integer(c_int) function runtime_handle(runtime, handle, error) result(status)
        type(opl_runtime), intent(in) :: runtime
        type(c_ptr), intent(out) :: handle
        type(mca_error), intent(out) :: error
        handle = runtime%handle
        status = MCA_OK
        if (.not. c_associated(handle)) status = failure(error, MCA_ERR_STATE, 'the runtime is not open: call opl_open first')
    end function
end module
