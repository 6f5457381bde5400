! How calls fail, and how text and truth pass to and from C.
module opalite_errors
    use, intrinsic :: iso_c_binding
    use, intrinsic :: iso_fortran_env, only: error_unit
    implicit none (type, external)
    private
    public :: mca_error, failure, report, to_c, from_c, from_c_pointer, c_truth, to_c_truth
    public :: MCA_OK, MCA_ERR_NO_MEMORY, MCA_ERR_ARGUMENT, MCA_ERR_PARAM, MCA_ERR_NOT_FOUND, &
              MCA_ERR_UNAVAILABLE, MCA_ERR_VERSION, MCA_ERR_STATE, MCA_ERR_TIMEOUT, MCA_ERR_IO, &
              MCA_ERR_CORRUPT, MCA_ERR_BUSY

    ! As in <mca/error.h>.
    enum, bind(c)
        enumerator :: MCA_OK, MCA_ERR_NO_MEMORY, MCA_ERR_ARGUMENT, MCA_ERR_PARAM, MCA_ERR_NOT_FOUND, &
                      MCA_ERR_UNAVAILABLE, MCA_ERR_VERSION, MCA_ERR_STATE, MCA_ERR_TIMEOUT, MCA_ERR_IO, &
                      MCA_ERR_CORRUPT, MCA_ERR_BUSY
    end enum

    integer, parameter :: message_size = 1020
    ! The kind of integer that stands for C's bool. With ifx, a true logical(c_bool) is not 1.
    integer, parameter :: c_truth = c_int8_t

    type, bind(c) :: mca_error
        integer(c_int) :: status
        character(kind=c_char) :: message(message_size)
    end type

    interface
        pure integer(c_size_t) function strlen(text) bind(c)
            import
            type(c_ptr), value :: text
        end function
    end interface

contains

    ! Without the blanks that pad it.
    pure function to_c(text)
        character(*), intent(in) :: text
        character(len_trim(text) + 1, c_char) :: to_c
        to_c = trim(text)//c_null_char
    end function

    pure function from_c(characters) result(text)
        character(kind=c_char), intent(in) :: characters(:)
        character(:), allocatable :: text
        integer :: length
        length = findloc(characters, c_null_char, dim=1) - 1
        allocate (character(length) :: text)
        text = transfer(characters(1:length), text)
    end function

    function from_c_pointer(pointer) result(text)
        type(c_ptr), intent(in) :: pointer
        character(:), allocatable :: text
        character(kind=c_char), pointer :: characters(:)
        call c_f_pointer(pointer, characters, [strlen(pointer) + 1])
        text = from_c(characters)
    end function

    ! False if it is absent.
    pure integer(c_truth) function to_c_truth(flag)
        logical, intent(in), optional :: flag
        to_c_truth = 0
        if (present(flag)) to_c_truth = merge(1_c_truth, 0_c_truth, flag)
    end function

    ! As mca_error_set.
    integer(c_int) function failure(error, status, message)
        type(mca_error), intent(out) :: error
        integer(c_int), intent(in) :: status
        character(*), intent(in) :: message
        integer :: length
        length = min(len(message), message_size - 1)
        error%status = status
        error%message(1:length + 1) = transfer(message(1:length)//c_null_char, error%message)
        failure = status
    end function

    ! As Fortran's own statements do: with no `stat`, a failure ends the program.
    subroutine report(status, error, stat, errmsg)
        integer(c_int), intent(in) :: status
        type(mca_error), intent(in) :: error
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        if (present(stat)) stat = status
        if (status == MCA_OK) return
        if (present(errmsg)) errmsg = from_c(error%message)
        if (present(stat)) return

        write (error_unit, '(2a)') 'opalite: ', from_c(error%message)
        flush (error_unit)
        stop 1, quiet=.true.
    end subroutine
end module
